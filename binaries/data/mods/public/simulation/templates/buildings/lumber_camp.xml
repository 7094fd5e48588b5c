<Entity parent="template_building">
	<Cost>
		<Resources>
			<wood>100</wood>
		</Resources>
		<Seconds>22</Seconds>
	</Cost>
	<DropSite>
		<Resources datatype="tokens">wood</Resources>
		<From>Villager</From>
		<Jobs datatype="tokens">wood</Jobs>
	</DropSite>
	<Footprint>
		<Square width="8" depth="8"/>
		<Height>4</Height>
	</Footprint>
	<Health>
		<Max>620</Max>
	</Health>
	<Identity>
		<Name>Lumber Camp</Name>
		<Description>Takes in wood, and improves its cutting.</Description>
		<Classes datatype="tokens">LumberCamp Landmark</Classes>
	</Identity>
	<Obstruction>
		<Static width="7.6" depth="7.6"/>
	</Obstruction>
	<Offer>
		<Age>1</Age>
		<Page>economy</Page>
		<Rank>3</Rank>
	</Offer>
	<ProductionQueue>
		<Speed>1</Speed>
	</ProductionQueue>
	<VisualActor>
		<Actor>buildings/lumber_camp</Actor>
	</VisualActor>
</Entity>
