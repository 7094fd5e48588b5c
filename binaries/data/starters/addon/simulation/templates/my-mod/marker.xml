<Entity>
	<Position/>
</Entity>
