<Entity parent="template_animal">
	<Animal>
		<Temper>tame</Temper>
		<Roam>4</Roam>
		<RestSeconds>30</RestSeconds>
	</Animal>
	<Findable>
		<Range>12</Range>
	</Findable>
	<Health>
		<Max>6</Max>
		<Leaves>carcass|</Leaves>
	</Health>
	<Identity>
		<Name>Sheep</Name>
		<Description>It follows whoever finds it, and gives food.</Description>
		<Classes datatype="tokens">Herd</Classes>
	</Identity>
	<ResourceSupply>
		<Resource>food</Resource>
		<Job>meat</Job>
		<Animation>gather_meat</Animation>
		<Amount>110</Amount>
	</ResourceSupply>
	<UnitAI>
		<Stance>passive</Stance>
	</UnitAI>
	<VisualActor>
		<Actor>gaia/sheep</Actor>
	</VisualActor>
</Entity>
