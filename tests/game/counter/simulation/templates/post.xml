<Entity>
	<Ownership/>
	<Position/>
</Entity>
