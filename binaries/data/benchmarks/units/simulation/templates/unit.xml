<Entity>
	<Ownership/>
	<Position/>
	<VisualActor><Model>art/ranger.glb</Model></VisualActor>
</Entity>
