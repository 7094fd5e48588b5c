<Entity>
	<Lamp>
		<Speed>0.6</Speed>
		<Spread>0.15</Spread>
		<Reach>80</Reach>
	</Lamp>
	<Position/>
</Entity>
