<Entity parent="template_cavalry">
	<Armour>
		<Melee>2</Melee>
		<Pierce>2</Pierce>
	</Armour>
	<Attack>
		<Damage>
			<Melee>10</Melee>
		</Damage>
	</Attack>
	<Cost>
		<Resources>
			<food>65</food>
			<gold>70</gold>
		</Resources>
		<Seconds>21</Seconds>
	</Cost>
	<Health>
		<Max>105</Max>
	</Health>
	<Identity>
		<Name>Knight</Name>
		<Description>Heavy horse. Rides down archers and engines, but fears spears and monks.</Description>
		<Classes datatype="tokens">Heavy</Classes>
	</Identity>
	<Offer>
		<Age>3</Age>
		<Rank>2</Rank>
	</Offer>
	<VisualActor>
		<Actor>units/knight</Actor>
	</VisualActor>
</Entity>
