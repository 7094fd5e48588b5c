<Entity parent="template_infantry">
	<Armour>
		<Melee>0</Melee>
		<Pierce>1</Pierce>
	</Armour>
	<Attack>
		<Damage>
			<Melee>5</Melee>
			<Building>1</Building>
		</Damage>
	</Attack>
	<Cost>
		<Resources>
			<food>55</food>
			<gold>20</gold>
		</Resources>
		<Seconds>14</Seconds>
	</Cost>
	<Health>
		<Max>44</Max>
	</Health>
	<Identity>
		<Name>Levy</Name>
		<Description>A cheap foot soldier. Good against buildings and spearmen.</Description>
		<Classes datatype="tokens">Sword</Classes>
	</Identity>
	<Offer>
		<Age>1</Age>
		<Rank>1</Rank>
	</Offer>
	<VisualActor>
		<Actor>units/militia</Actor>
	</VisualActor>
</Entity>
