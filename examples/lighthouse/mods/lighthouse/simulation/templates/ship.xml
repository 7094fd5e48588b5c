<Entity>
	<Position/>
	<Ship>
		<Speed>12</Speed>
	</Ship>
</Entity>
