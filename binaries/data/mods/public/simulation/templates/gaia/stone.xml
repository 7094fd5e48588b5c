<Entity parent="template_resource">
	<Identity>
		<Name>Stone Outcrop</Name>
		<Description>Villagers quarry it for stone.</Description>
	</Identity>
	<ResourceSupply>
		<Resource>stone</Resource>
		<Job>stone</Job>
		<Animation>gather_mine</Animation>
		<Amount>380</Amount>
		<Sound>mine</Sound>
	</ResourceSupply>
	<VisualActor>
		<Actor>gaia/stone</Actor>
	</VisualActor>
</Entity>
