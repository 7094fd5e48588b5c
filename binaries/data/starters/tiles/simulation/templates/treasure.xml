<Entity>
	<Pickup>
		<Wins>true</Wins>
	</Pickup>
	<Position/>
</Entity>
