<Entity parent="template_archer">
	<Attack>
		<Damage>
			<Pierce>2</Pierce>
			<Infantry>2</Infantry>
		</Damage>
		<Range>15</Range>
		<Reload>2</Reload>
		<Missile>
			<Kind>pebble</Kind>
			<Accuracy>0.75</Accuracy>
		</Missile>
	</Attack>
	<Cost>
		<Resources>
			<food>35</food>
			<stone>15</stone>
		</Resources>
		<Seconds>14</Seconds>
	</Cost>
	<Health>
		<Max>26</Max>
	</Health>
	<Identity>
		<Name>Slinger</Name>
		<Description>Cheap and frail. Good against infantry.</Description>
		<Classes datatype="tokens">Slinger</Classes>
	</Identity>
	<Offer>
		<At>buildings/barracks</At>
		<Age>1</Age>
		<Rank>9</Rank>
	</Offer>
	<VisualActor>
		<Actor>units/slinger</Actor>
	</VisualActor>
</Entity>
