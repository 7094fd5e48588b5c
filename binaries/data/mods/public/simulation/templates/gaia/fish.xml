<Entity parent="template_resource">
	<Identity>
		<Name>Fish</Name>
		<Description>Fishing boats gather it, as do villagers from a shore.</Description>
	</Identity>
	<Obstruction>
		<BlockMovement>false</BlockMovement>
		<BlockPathfinding>false</BlockPathfinding>
	</Obstruction>
	<PositionStatic>
		<Floating>true</Floating>
	</PositionStatic>
	<ResourceSupply>
		<Resource>food</Resource>
		<Job>fish</Job>
		<Animation>gather_fish</Animation>
		<Amount>260</Amount>
		<Reach>3</Reach>
	</ResourceSupply>
	<VisualActor>
		<Actor>gaia/fish</Actor>
	</VisualActor>
</Entity>
