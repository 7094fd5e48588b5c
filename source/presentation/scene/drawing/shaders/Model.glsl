VARYING vec3 worldPlace;
VARYING vec3 worldNormal;
VARYING vec2 imagePlace;
VARYING vec4 vertexColour;

// The outline's colour, while that is being drawn.
flat VARYING vec3 playerColour;
flat VARYING vec4 instanceTint;

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 colour;
layout(location = 4) in uvec4 bones;
layout(location = 5) in vec4 weights;
layout(location = 6) in mat3x4 transform;
layout(location = 9) in vec4 player;
layout(location = 10) in vec4 tint;
layout(location = 11) in int pose;

uniform sampler2D poses;
uniform vec2 shift;

mat3x4 getBone(uint bone)
{
	int index = pose + int(bone);
	ivec2 at = ivec2(3 * (index & 511), index >> 9);
	return mat3x4(texelFetch(poses, at, 0), texelFetch(poses, at + ivec2(1, 0), 0), texelFetch(poses, at + ivec2(2, 0), 0));
}

void main()
{
	vec3 place = position;
	vec3 facing = normal;
#ifdef SKINNED
	mat3x4 skin = getBone(bones.x);
#ifdef FOUR_BONES
	skin = skin * weights.x + getBone(bones.y) * weights.y + getBone(bones.z) * weights.z + getBone(bones.w) * weights.w;
#endif
	place = vec4(place, 1.0) * skin;
	facing = vec4(facing, 0.0) * skin;
#endif
	worldPlace = vec4(place, 1.0) * transform;
	worldNormal = vec4(facing, 0.0) * transform;
	imagePlace = uv;
	vertexColour = colour;
	playerColour = player.rgb;
	instanceTint = tint;
	gl_Position = toClip * vec4(worldPlace, 1.0);
#ifdef OUTLINE
	gl_Position.xy += shift * gl_Position.w;
#endif
}
#else
uniform sampler2D image;
uniform sampler2D normalMap;
uniform sampler2D glowMap;
uniform vec4 baseColour;
uniform vec3 glow;
uniform float roughness;
uniform float cutoff;
uniform float isUnlit;
uniform float isBlended;

// The share of the owner's colour is x, less y times the alpha.
uniform vec2 playerShare;

// Models have no tangents, so they are taken from how the image lies on the screen.
vec3 applyNormalMap(vec3 normal)
{
	vec3 acrossX = cross(normal, dFdx(worldPlace));
	vec3 acrossY = cross(dFdy(worldPlace), normal);
	vec2 stepX = dFdx(imagePlace);
	vec2 stepY = dFdy(imagePlace);
	vec3 tangent = acrossY * stepX.x + acrossX * stepY.x;
	vec3 bitangent = acrossY * stepX.y + acrossX * stepY.y;
	float scale = sign(dot(dFdx(worldPlace), acrossY)) * inversesqrt(max(max(dot(tangent, tangent), dot(bitangent, bitangent)), 1e-30));
	vec3 bent = 2.0 * texture(normalMap, imagePlace).xyz - 1.0;
	return normalize((tangent * bent.x - bitangent * bent.y) * scale + normal * bent.z);
}

void main()
{
	vec4 colour = baseColour * vertexColour;
#ifdef IMAGE
	colour *= texture(image, imagePlace);
#endif
#ifdef MASKED
	if (colour.a < cutoff)
		discard;
#endif
#if defined(OUTLINE)
	pixel = vec4(playerColour, 1.0);
#elif !defined(DEPTH_ONLY)
	colour.rgb *= mix(vec3(1.0), playerColour, playerShare.x - playerShare.y * colour.a);
	Surface s = Surface(vec4(colour.rgb, mix(1.0, colour.a, isBlended)), normalize(gl_FrontFacing ? worldNormal : -worldNormal),
		glow, roughness, worldPlace, imagePlace, playerColour);
#ifdef NORMAL_MAP
	s.normal = applyNormalMap(s.normal);
#endif
#ifdef GLOW_MAP
	s.glow *= texture(glowMap, imagePlace).rgb;
#endif
	surface(s);
	pixel = finish(mix(applyLight(s), s.colour.rgb, isUnlit) * instanceTint.rgb, mix(1.0, s.colour.a, isBlended) * instanceTint.a, worldPlace);
#endif
}
#endif
