<Entity parent="template_archer">
	<Attack>
		<Damage>
			<Pierce>4</Pierce>
			<Spear>2</Spear>
		</Damage>
	</Attack>
	<Cost>
		<Resources>
			<wood>30</wood>
			<gold>40</gold>
		</Resources>
		<Seconds>21</Seconds>
	</Cost>
	<Health>
		<Max>32</Max>
	</Health>
	<Identity>
		<Name>Archer</Name>
		<Description>Shoots from afar. Good against foot soldiers, weak against skirmishers.</Description>
		<Classes datatype="tokens">Bow</Classes>
	</Identity>
	<Offer>
		<Age>2</Age>
		<Rank>1</Rank>
	</Offer>
	<VisualActor>
		<Actor>units/archer</Actor>
	</VisualActor>
</Entity>
