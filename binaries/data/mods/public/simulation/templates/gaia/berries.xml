<Entity parent="template_resource">
	<Identity>
		<Name>Berry Bush</Name>
		<Description>Villagers pick it for food.</Description>
	</Identity>
	<ResourceSupply>
		<Resource>food</Resource>
		<Job>forage</Job>
		<Animation>gather_forage</Animation>
		<Amount>140</Amount>
	</ResourceSupply>
	<VisualActor>
		<Actor>gaia/berries</Actor>
	</VisualActor>
</Entity>
