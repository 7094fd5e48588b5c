<Entity parent="template_building">
	<Cost>
		<Resources>
			<wood>100</wood>
		</Resources>
		<Seconds>22</Seconds>
	</Cost>
	<DropSite>
		<Resources datatype="tokens">food</Resources>
		<From>Villager</From>
		<Jobs datatype="tokens">forage</Jobs>
	</DropSite>
	<Footprint>
		<Square width="8" depth="8"/>
		<Height>8</Height>
	</Footprint>
	<Health>
		<Max>620</Max>
	</Health>
	<Identity>
		<Name>Mill</Name>
		<Description>Takes in food, and improves farms.</Description>
		<Classes datatype="tokens">Mill Landmark</Classes>
	</Identity>
	<Obstruction>
		<Static width="7.6" depth="7.6"/>
	</Obstruction>
	<Offer>
		<Age>1</Age>
		<Page>economy</Page>
		<Rank>2</Rank>
	</Offer>
	<ProductionQueue>
		<Speed>1</Speed>
	</ProductionQueue>
	<VisualActor>
		<Actor>buildings/mill</Actor>
	</VisualActor>
</Entity>
