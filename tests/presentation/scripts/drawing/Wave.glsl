#version 330 core
// Bends the image, and tints its upper and lower halves.
uniform float depth;
uniform vec3 tints[2];
uniform sampler2D mask;
uniform bool isMasked;

vec4 effect(vec4 colour, vec2 uv, vec2 position)
{
	vec4 texel = Texel(uv + vec2(depth * sin(uv.y * 12.0), 0.0)) * colour;
	return vec4(texel.rgb * tints[int(uv.y * 1.999)], isMasked ? texture(mask, uv).r : 1.0);
}
