VARYING vec3 sightLine;

#ifdef VERTEX
uniform mat3 toWorld;

// One triangle covers the picture, at the greatest depth.
void main()
{
	vec2 corner = vec2(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0);
	sightLine = toWorld * vec3(corner, 1.0);
	gl_Position = vec4(corner, 1.0, 1.0);
}
#else
uniform sampler2D image;
uniform vec3 below;

void main()
{
	vec3 direction = normalize(sightLine);
#ifdef IMAGE
	// The middle of the panorama lies toward -z.
	vec2 uv = vec2(0.5 + atan(direction.x, -direction.z) / 6.2831853, acos(direction.y) / 3.1415927);
	pixel = vec4(textureLod(image, uv, 0.0).rgb, 1.0);
#else
	float facing = max(dot(direction, toSun), 0.0);
	vec3 colour = getSkyColour(direction) + sunColour * (0.3 * pow(facing, 40.0) + 1.5 * smoothstep(0.9993, 0.9997, facing));
	pixel = vec4(mix(colour, below, clamp(-12.0 * direction.y, 0.0, 1.0)), 1.0);
#endif
}
#endif
