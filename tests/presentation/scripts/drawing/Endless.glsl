uniform float zero;

vec4 effect(vec4 colour, vec2 uv, vec2 position)
{
	float rounds = 0.0;
	for (int i = 0, last = min(3, 4); i < last; ++i)
		rounds += 1.0;
	while (zero < 1.0) /* for ever */
		for (;;)
			do rounds += zero; while (true);
	return vec4(rounds / 3.0, 0.0, 0.0, 1.0);
}
