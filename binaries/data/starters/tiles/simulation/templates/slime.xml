<Entity>
	<Position/>
	<Slime/>
</Entity>
