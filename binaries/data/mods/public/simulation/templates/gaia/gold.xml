<Entity parent="template_resource">
	<Identity>
		<Name>Gold Seam</Name>
		<Description>Villagers mine it for gold.</Description>
	</Identity>
	<ResourceSupply>
		<Resource>gold</Resource>
		<Job>gold</Job>
		<Animation>gather_mine</Animation>
		<Amount>850</Amount>
		<Sound>mine</Sound>
	</ResourceSupply>
	<VisualActor>
		<Actor>gaia/gold</Actor>
	</VisualActor>
</Entity>
