// A distant member of a crowd: an upright oval of its height, or a speck where that would be too small to see.

flat VARYING vec3 dotColour;
flat VARYING float dotHaze;
flat VARYING float dotWidth;

#ifdef VERTEX
layout(location = 0) in vec4 positionAndHeight;
layout(location = 1) in vec4 colour;

uniform float pixelsPerUnit;
uniform float unitsPerMetre;

void main()
{
	vec3 middle = positionAndHeight.xyz + vec3(0.0, positionAndHeight.w / 2.0, 0.0);
	float away = distance(middle, eye);
	// It has one depth, so it steps toward the eye, or the ground before it would cut off its feet.
	gl_Position = toClip * vec4(mix(middle, eye, min(0.005 + positionAndHeight.w / away, 0.5)), 1.0);
	float size = clamp(positionAndHeight.w * unitsPerMetre / away, 2.0, 32.0);
	gl_PointSize = size * pixelsPerUnit;
	dotWidth = max(1.8 / size, 0.45);
	dotHaze = getHaze(middle);
	dotColour = colour.rgb * (ambient + 0.5 * sunColour) * (1.0 - dotHaze);
}
#else
void main()
{
	vec2 place = (2.0 * gl_PointCoord - 1.0) / vec2(dotWidth, 1.0);
	if (dotWidth < 0.6 && dot(place, place) > 1.0)
		discard;
	// It is darker toward its feet, so that it stands out from those behind it.
	pixel = vec4(dotColour * (0.72 - 0.33 * place.y) + horizon * dotHaze, 1.0);
}
#endif
