<Entity parent="template_building">
	<Cost>
		<Resources>
			<wood>150</wood>
		</Resources>
		<Seconds>27</Seconds>
	</Cost>
	<Footprint>
		<Square width="12" depth="12"/>
		<Height>6</Height>
	</Footprint>
	<Health>
		<Max>1600</Max>
	</Health>
	<Identity>
		<Name>Smithy</Name>
		<Description>Improves weapons and armour.</Description>
		<Classes datatype="tokens">Smithy Landmark</Classes>
	</Identity>
	<Obstruction>
		<Static width="11.6" depth="11.6"/>
	</Obstruction>
	<Offer>
		<Age>2</Age>
		<Page>economy</Page>
		<Rank>7</Rank>
	</Offer>
	<ProductionQueue>
		<Speed>1</Speed>
	</ProductionQueue>
	<VisualActor>
		<Actor>buildings/smithy</Actor>
	</VisualActor>
</Entity>
