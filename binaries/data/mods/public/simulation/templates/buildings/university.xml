<Entity parent="template_building">
	<Cost>
		<Resources>
			<wood>200</wood>
		</Resources>
		<Seconds>38</Seconds>
	</Cost>
	<Footprint>
		<Square width="12" depth="12"/>
		<Height>9</Height>
	</Footprint>
	<Health>
		<Max>1800</Max>
	</Health>
	<Identity>
		<Name>University</Name>
		<Description>Improves buildings, missiles and engines.</Description>
		<Classes datatype="tokens">University Landmark</Classes>
	</Identity>
	<Obstruction>
		<Static width="11.6" depth="11.6"/>
	</Obstruction>
	<Offer>
		<Age>3</Age>
		<Page>economy</Page>
		<Rank>10</Rank>
	</Offer>
	<ProductionQueue>
		<Speed>1</Speed>
	</ProductionQueue>
	<VisualActor>
		<Actor>buildings/university</Actor>
	</VisualActor>
</Entity>
