<Entity parent="template_building">
	<Armour>
		<Melee>3</Melee>
		<Pierce>10</Pierce>
	</Armour>
	<Cost>
		<Resources>
			<wood>1000</wood>
			<gold>1000</gold>
			<stone>1000</stone>
		</Resources>
		<Seconds>1800</Seconds>
	</Cost>
	<Footprint>
		<Square width="20" depth="20"/>
		<Height>20</Height>
	</Footprint>
	<Health>
		<Max>4600</Max>
	</Health>
	<Identity>
		<Name>Wonder</Name>
		<Description>Wins a standard game, if it stands long enough.</Description>
		<Classes datatype="tokens">Wonder Monument</Classes>
	</Identity>
	<Obstruction>
		<Static width="19.6" depth="19.6"/>
	</Obstruction>
	<Offer>
		<Age>4</Age>
		<Page>economy</Page>
		<Rank>12</Rank>
	</Offer>
	<Vision>
		<Range>32</Range>
	</Vision>
	<VisualActor>
		<Actor>buildings/wonder</Actor>
	</VisualActor>
</Entity>
