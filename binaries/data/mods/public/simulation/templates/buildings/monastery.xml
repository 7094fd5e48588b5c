<Entity parent="template_producer">
	<Cost>
		<Resources>
			<wood>170</wood>
		</Resources>
		<Seconds>28</Seconds>
	</Cost>
	<Footprint>
		<Square width="12" depth="12"/>
		<Height>10</Height>
	</Footprint>
	<Health>
		<Max>1800</Max>
	</Health>
	<Identity>
		<Name>Monastery</Name>
		<Description>Trains monks, and houses relics for gold.</Description>
		<Classes datatype="tokens">Monastery Landmark</Classes>
	</Identity>
	<Obstruction>
		<Static width="11.6" depth="11.6"/>
	</Obstruction>
	<Offer>
		<Age>3</Age>
		<Page>economy</Page>
		<Rank>9</Rank>
	</Offer>
	<Reliquary>
		<Gold>0.7</Gold>
	</Reliquary>
	<VisualActor>
		<Actor>buildings/monastery</Actor>
	</VisualActor>
</Entity>
