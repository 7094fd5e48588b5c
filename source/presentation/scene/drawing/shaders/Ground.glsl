VARYING vec3 worldPlace;
VARYING vec3 worldNormal;

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;

// The layers of a tile must have the very same depths.
invariant gl_Position;

void main()
{
	worldPlace = position;
	worldNormal = normal;
	gl_Position = toClip * vec4(position, 1.0);
}
#else
uniform sampler2D image;
uniform usampler2D kinds;
uniform vec3 baseColour;
uniform vec2 toImage;
uniform float kind;
uniform float tileSize;

// How far this kind covers the lower ones, from the four tiles around. Noise frays the border.
float getCover()
{
	vec2 at = worldPlace.xz / tileSize - 0.5;
	vec2 fray = texture(noiseMap, at / 6.0).rg - 0.5;
	vec2 share = smoothstep(0.0, 1.0, fract(at) + 5.0 * fray * fract(at) * (1.0 - fract(at)));
	vec4 weights = vec4(1.0 - share.x, share.x, 1.0 - share.x, share.x) * vec4(1.0 - share.yy, share.yy);
	ivec2 last = textureSize(kinds, 0) - 1;
	ivec4 tiles = clamp(ivec2(floor(at)).xyxy + ivec4(0, 0, 1, 1), ivec4(0), last.xyxy);
	vec4 around = vec4(texelFetch(kinds, tiles.xy, 0).r, texelFetch(kinds, tiles.zy, 0).r, texelFetch(kinds, tiles.xw, 0).r,
		texelFetch(kinds, tiles.zw, 0).r);
	return dot(weights, vec4(equal(around, vec4(kind)))) / max(dot(weights, step(around, vec4(kind))), 1e-6);
}

void main()
{
#ifndef DEPTH_ONLY
	vec2 uv = vec2(dot(worldPlace.xz, vec2(toImage.x, -toImage.y)), dot(worldPlace.xz, toImage.yx));
#ifdef IMAGE
	vec3 colour = baseColour * texture(image, uv).rgb;
#else
	vec3 colour = baseColour * (0.7 + 0.3 * texture(noiseMap, uv).b + 0.3 * texture(noiseMap, uv.yx / 23.0).a);
#endif
	Surface s = Surface(vec4(colour, 1.0), normalize(worldNormal), vec3(0.0), 1.0, worldPlace, uv, vec3(1.0));
	surface(s);
#ifdef BLEND
	pixel = finish(applyLight(s), getCover(), worldPlace);
#else
	pixel = finish(applyLight(s), 1.0, worldPlace);
#endif
#endif
}
#endif
