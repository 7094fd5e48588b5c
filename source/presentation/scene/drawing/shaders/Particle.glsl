VARYING vec3 worldPlace;
VARYING vec2 spritePlace;
flat VARYING vec4 spriteColour;

#ifdef VERTEX
layout(location = 0) in vec4 positionAndSize;
layout(location = 1) in float angle;
layout(location = 2) in vec4 colour;

uniform vec3 right;
uniform vec3 up;

void main()
{
	spritePlace = vec2(gl_VertexID & 1, gl_VertexID >> 1) - 0.5;
	vec2 turned = mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * spritePlace * positionAndSize.w;
	worldPlace = positionAndSize.xyz + right * turned.x - up * turned.y;
	spriteColour = colour;
	gl_Position = toClip * vec4(worldPlace, 1.0);
}
#else
uniform sampler2D image;
uniform float isAdditive;

void main()
{
#ifdef IMAGE
	vec4 colour = spriteColour * texture(image, spritePlace + 0.5);
#else
	vec4 colour = vec4(spriteColour.rgb, spriteColour.a * (1.0 - smoothstep(0.1, 0.5, length(spritePlace))));
#endif
	// What adds light is not lit itself, and covers nothing.
	vec3 light = mix(min(ambient + 0.75 * sunColour, 1.0), vec3(1.0), isAdditive);
	pixel = vec4(colour.rgb * light, 1.0 - isAdditive) * (colour.a * (1.0 - getHaze(worldPlace)) * getSight(worldPlace));
}
#endif
