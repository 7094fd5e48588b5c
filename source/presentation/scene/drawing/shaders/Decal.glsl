VARYING vec3 worldPlace;
VARYING vec2 decalPlace;
flat VARYING vec3 decalShape;
flat VARYING vec4 decalColour;

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec2 local;
layout(location = 2) in vec3 shape;
layout(location = 3) in vec4 colour;

void main()
{
	worldPlace = position;
	decalPlace = local;
	decalShape = shape;
	decalColour = colour;
	// A step toward the eye puts it over the ground, and leaves it at the same pixels.
	gl_Position = toClip * vec4(mix(position, eye, 0.002), 1.0);
}
#else
uniform sampler2D image;

// How much of this pixel lies within the shape, if that reaches from -1 to 1.
float getInside(vec2 place)
{
	float reach = mix(max(abs(place.x), abs(place.y)), length(place), decalShape.z);
	return clamp((1.0 - reach) / max(fwidth(reach), 1e-6) + 0.5, 0.0, 1.0);
}

void main()
{
	float hole = getInside(decalPlace / max(decalShape.xy, 1e-6)) * step(1e-6, min(decalShape.x, decalShape.y));
	vec4 colour = vec4(decalColour.rgb, decalColour.a * getInside(decalPlace) * (1.0 - hole));
#ifdef IMAGE
	colour *= texture(image, decalPlace / 2.0 + 0.5);
	vec3 normal = normalize(cross(dFdx(worldPlace), dFdy(worldPlace)));
	pixel = finish(applyLight(Surface(colour, normal * sign(normal.y), vec3(0.0), 1.0, worldPlace, decalPlace, vec3(1.0))), colour.a, worldPlace);
#else
	pixel = vec4(colour.rgb, 1.0) * colour.a;
#endif
}
#endif
