<Entity>
	<Footprint>
		<Circle radius="1"/>
		<Height>1.5</Height>
	</Footprint>
	<Identity>
		<Name>Relic</Name>
		<Description>A monk can carry it to a monastery, where it brings gold.</Description>
		<Classes datatype="tokens">Relic</Classes>
	</Identity>
	<Obstruction>
		<Static width="1.5" depth="1.5"/>
		<BlockMovement>false</BlockMovement>
		<BlockPathfinding>false</BlockPathfinding>
	</Obstruction>
	<Ownership/>
	<PositionStatic/>
	<Relic/>
	<VisualActor>
		<Actor>gaia/relic</Actor>
		<RetainInFog>true</RetainInFog>
	</VisualActor>
</Entity>
