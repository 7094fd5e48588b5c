<Entity>
	<Obstruction><Static width="2" depth="2"/></Obstruction>
	<PositionStatic/>
</Entity>
