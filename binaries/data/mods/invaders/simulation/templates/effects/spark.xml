<Entity parent="effects/burst">
	<Lifetime>
		<Ticks>8</Ticks>
	</Lifetime>
	<Sprite>
		<Width>7.5</Width>
		<Height>7.5</Height>
		<FrameTicks>2</FrameTicks>
	</Sprite>
</Entity>
