<Entity parent="template_building">
	<Cost>
		<Resources>
			<wood>100</wood>
		</Resources>
		<Seconds>22</Seconds>
	</Cost>
	<DropSite>
		<Resources datatype="tokens">gold stone</Resources>
		<From>Villager</From>
		<Jobs datatype="tokens">gold stone</Jobs>
	</DropSite>
	<Footprint>
		<Square width="8" depth="8"/>
		<Height>4</Height>
	</Footprint>
	<Health>
		<Max>620</Max>
	</Health>
	<Identity>
		<Name>Mining Camp</Name>
		<Description>Takes in gold and stone, and improves their mining.</Description>
		<Classes datatype="tokens">MiningCamp Landmark</Classes>
	</Identity>
	<Obstruction>
		<Static width="7.6" depth="7.6"/>
	</Obstruction>
	<Offer>
		<Age>1</Age>
		<Page>economy</Page>
		<Rank>4</Rank>
	</Offer>
	<ProductionQueue>
		<Speed>1</Speed>
	</ProductionQueue>
	<VisualActor>
		<Actor>buildings/mining_camp</Actor>
	</VisualActor>
</Entity>
