// This comes before each of the scene's shaders. A file holds both stages, and VERTEX says which is being compiled.

uniform mat4 toClip;
uniform float time;
uniform vec3 eye;
uniform vec3 toSun;
uniform vec3 sunColour;
uniform vec3 ambient;
uniform vec3 zenith;
uniform vec3 horizon;

// One over the distance at which half is haze, and one over that at which the view ends.
uniform vec2 haze;

float getHaze(vec3 place)
{
	vec2 share = distance(place, eye) * haze;
	return max(1.0 - exp2(-share.x * share.x), clamp(2.0 * share.y - 1.0, 0.0, 1.0));
}

#ifdef VERTEX
#define VARYING out
#else
#define VARYING in

out vec4 pixel;
uniform sampler2D noiseMap;

// What a pixel is made of. A mod's function `surface` may change it before it is lit.
struct Surface
{
	vec4 colour;
	vec3 normal;
	vec3 glow;
	float roughness;
	vec3 position;
	vec2 uv;
	vec3 player;
};

#ifdef CUSTOM
void surface(inout Surface s);
#else
void surface(inout Surface s) {}
#endif

#ifdef SHADOWS
uniform sampler2DShadow shadowMap;
uniform mat4 toShadow;
uniform float shadowTexel;

float getSunShare(vec3 place, vec3 normal)
{
	// Looking from a little above the surface keeps it from shading itself.
	vec3 at = (toShadow * vec4(place + (1.5 * normal + toSun) * shadowTexel, 1.0)).xyz;
	vec2 fromMiddle = abs(at.xy - 0.5);
	return max(texture(shadowMap, at), clamp(20.0 * max(fromMiddle.x, fromMiddle.y) - 9.0, 0.0, 1.0));
}
#else
float getSunShare(vec3 place, vec3 normal) { return 1.0; }
#endif

#ifdef FOG_OF_WAR
uniform sampler2D sightMap;
uniform vec2 toSight;

float getSight(vec3 place) { return texture(sightMap, place.xz * toSight.x + toSight.y).r; }
#else
float getSight(vec3 place) { return 1.0; }
#endif

vec3 applyLight(Surface s)
{
	float sun = max(dot(s.normal, toSun), 0.0) * getSunShare(s.position, s.normal);
	float gloss = (1.0 - s.roughness) * (1.0 - s.roughness);
	float facing = max(dot(s.normal, normalize(toSun + normalize(eye - s.position))), 0.0);
	float shine = gloss * pow(facing, 8.0 + 200.0 * gloss * gloss);
	return s.colour.rgb * (sunColour * sun + ambient * (0.85 + 0.15 * s.normal.y)) + sunColour * (shine * sun) + s.glow;
}

// Adds the haze and the fog of war, and multiplies by the alpha.
vec4 finish(vec3 colour, float alpha, vec3 place)
{
	return vec4(mix(colour, horizon, getHaze(place)) * getSight(place), 1.0) * clamp(alpha, 0.0, 1.0);
}

vec3 getSkyColour(vec3 direction)
{
	return mix(horizon, zenith, sqrt(max(direction.y, 0.0)));
}
#endif
