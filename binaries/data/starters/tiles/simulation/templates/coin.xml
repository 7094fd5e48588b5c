<Entity>
	<Pickup>
		<Coins>1</Coins>
	</Pickup>
	<Position/>
</Entity>
