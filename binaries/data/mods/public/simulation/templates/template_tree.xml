<Entity parent="template_resource">
	<Footprint>
		<Height>8</Height>
	</Footprint>
	<Identity>
		<Description>Villagers fell it, and cut it for wood.</Description>
		<Classes datatype="tokens">Tree</Classes>
	</Identity>
	<ResourceSupply>
		<Resource>wood</Resource>
		<Job>wood</Job>
		<Animation>gather_wood</Animation>
		<Amount>125</Amount>
		<FellSeconds>2</FellSeconds>
		<Sound>chop</Sound>
		<Leaves>gaia/stump</Leaves>
	</ResourceSupply>
</Entity>
