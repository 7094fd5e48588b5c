// Redder to the right of the surface, greener to its bottom, and bluer to the right of the shape.
vec4 effect(vec4 colour, vec2 uv, vec2 position)
{
	return vec4(position / vec2(960.0, 720.0), uv.x, 1.0);
}
