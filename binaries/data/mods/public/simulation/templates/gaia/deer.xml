<Entity parent="template_animal">
	<Animal>
		<Temper>shy</Temper>
		<Roam>8</Roam>
		<RestSeconds>22</RestSeconds>
		<Wary>7</Wary>
	</Animal>
	<Health>
		<Max>10</Max>
		<Leaves>carcass|</Leaves>
	</Health>
	<Identity>
		<Name>Deer</Name>
		<Description>Shy game, for villagers to hunt.</Description>
		<Classes datatype="tokens">Wild</Classes>
	</Identity>
	<ResourceSupply>
		<Resource>food</Resource>
		<Job>meat</Job>
		<Animation>gather_meat</Animation>
		<Amount>150</Amount>
	</ResourceSupply>
	<UnitAI>
		<Stance>passive</Stance>
	</UnitAI>
	<UnitMotion>
		<WalkSpeed>4</WalkSpeed>
	</UnitMotion>
	<VisualActor>
		<Actor>gaia/deer</Actor>
	</VisualActor>
</Entity>
