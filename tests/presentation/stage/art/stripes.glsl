void surface(inout Surface s)
{
	s.colour.rgb = mix(s.colour.rgb, vec3(1.0, 0.9, 0.2), step(0.5, fract(s.position.y + 0.25)));
}
