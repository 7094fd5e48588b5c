<Entity parent="template_siege">
	<Armour>
		<Melee>-2</Melee>
		<Pierce>150</Pierce>
	</Armour>
	<Attack>
		<Damage>
			<Melee>2</Melee>
			<Building>130</Building>
			<Siege>30</Siege>
		</Damage>
		<Range>1.2</Range>
		<Reload>3.4</Reload>
		<Seeks datatype="tokens">Building</Seeks>
	</Attack>
	<Cost>
		<Resources>
			<wood>150</wood>
			<gold>70</gold>
		</Resources>
		<Seconds>25</Seconds>
	</Cost>
	<Health>
		<Max>190</Max>
	</Health>
	<Identity>
		<Name>Battering Ram</Name>
		<Description>Breaks buildings, and is proof against arrows.</Description>
		<Classes datatype="tokens">Ram</Classes>
	</Identity>
	<Offer>
		<Age>3</Age>
		<Rank>1</Rank>
	</Offer>
	<Vision>
		<Range>20</Range>
	</Vision>
	<VisualActor>
		<Actor>units/ram</Actor>
	</VisualActor>
</Entity>
