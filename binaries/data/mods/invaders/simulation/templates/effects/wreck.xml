<Entity parent="effects/burst">
	<Lifetime>
		<Ticks>36</Ticks>
	</Lifetime>
	<Ownership/>
	<Sprite>
		<Width>30</Width>
		<Height>30</Height>
		<FrameTicks>9</FrameTicks>
		<Colour>owner</Colour>
	</Sprite>
</Entity>
