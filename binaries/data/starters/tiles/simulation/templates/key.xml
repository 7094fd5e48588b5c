<Entity>
	<Pickup>
		<Keys>1</Keys>
	</Pickup>
	<Position/>
</Entity>
