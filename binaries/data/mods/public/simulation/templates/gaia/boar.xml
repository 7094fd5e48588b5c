<Entity parent="template_animal">
	<Animal>
		<Temper>fierce</Temper>
		<Roam>5</Roam>
		<RestSeconds>35</RestSeconds>
	</Animal>
	<Attack>
		<Damage>
			<Melee>6</Melee>
		</Damage>
		<Range>0.9</Range>
		<Reload>1.5</Reload>
	</Attack>
	<Health>
		<Max>80</Max>
		<Leaves>carcass|</Leaves>
	</Health>
	<Identity>
		<Name>Boar</Name>
		<Description>Much food, but it fights back. Hunt it with several villagers.</Description>
		<Classes datatype="tokens">Wild Dangerous</Classes>
	</Identity>
	<ResourceSupply>
		<Resource>food</Resource>
		<Job>meat</Job>
		<Animation>gather_meat</Animation>
		<Amount>360</Amount>
	</ResourceSupply>
	<UnitMotion>
		<WalkSpeed>4.3</WalkSpeed>
	</UnitMotion>
	<VisualActor>
		<Actor>gaia/boar</Actor>
	</VisualActor>
</Entity>
