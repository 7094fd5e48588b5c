VARYING vec3 worldPlace;
VARYING float waterDepth;

#ifdef VERTEX
layout(location = 0) in vec3 position;
uniform float level;

void main()
{
	worldPlace = vec3(position.x, level, position.z);
	waterDepth = level - position.y;
	gl_Position = toClip * vec4(worldPlace, 1.0);
}
#else
uniform vec3 baseColour;
uniform float clarity;
uniform float waves;

void main()
{
	// Two layers of noise drift across each other. Their speeds divide the hour after which `time` starts again.
	vec3 ripple = texture(noiseMap, worldPlace.xz / 41.0 + time * vec2(0.01, 0.005)).rgb +
		texture(noiseMap, worldPlace.zx / 23.0 - time * vec2(0.0075, 0.015)).gbr - 1.0;
	float depth = max(waterDepth, 0.0);
	float foam = smoothstep(0.3, 0.05, depth + 0.5 * ripple.z * waves) * min(waves, 0.6);
	Surface s = Surface(vec4(mix(baseColour, vec3(1.0), foam), max(1.0 - exp2(-depth / clarity), foam)),
		normalize(vec3(ripple.x * waves, 1.6, ripple.y * waves)), vec3(0.0), 0.1, worldPlace, worldPlace.xz, vec3(1.0));
	surface(s);
	vec3 toEye = normalize(eye - worldPlace);
	float mirror = 0.1 + 0.8 * pow(1.0 - clamp(dot(s.normal, toEye), 0.0, 1.0), 3.0);
	pixel = finish(mix(applyLight(s), getSkyColour(reflect(-toEye, s.normal)), mirror),
		mix(s.colour.a, 1.0, mirror) * min(depth * 20.0, 1.0), worldPlace);
}
#endif
