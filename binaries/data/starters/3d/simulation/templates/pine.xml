<Entity>
	<Obstruction><Static width="1" depth="1"/></Obstruction>
	<Ownership/>
	<Position/>
	<VisualActor>
		<Model>art/pine.glb</Model>
		<RetainInFog>true</RetainInFog>
	</VisualActor>
</Entity>
