<Entity parent="template_building">
	<Cost>
		<Resources>
			<wood>60</wood>
		</Resources>
		<Seconds>10</Seconds>
	</Cost>
	<Footprint>
		<Square width="12" depth="12"/>
		<Height>0.5</Height>
	</Footprint>
	<Health>
		<Max>300</Max>
		<Leaves>gaia/fallow</Leaves>
	</Health>
	<Identity>
		<Name>Farm</Name>
		<Description>Gives food to one villager. Put it by a mill or town centre.</Description>
		<Classes datatype="tokens">Farm Overlooked</Classes>
	</Identity>
	<Obstruction>
		<Static width="11.6" depth="11.6"/>
		<BlockMovement>false</BlockMovement>
		<BlockPathfinding>false</BlockPathfinding>
	</Obstruction>
	<Offer>
		<Age>1</Age>
		<Page>economy</Page>
		<Rank>5</Rank>
		<Needs>Mill</Needs>
	</Offer>
	<ResourceSupply>
		<Resource>food</Resource>
		<Job>farm</Job>
		<Animation>gather_farm</Animation>
		<Amount>220</Amount>
		<Leaves>gaia/fallow</Leaves>
	</ResourceSupply>
	<Vision>
		<Range>8</Range>
	</Vision>
	<VisualActor>
		<Actor>buildings/farm</Actor>
	</VisualActor>
</Entity>
