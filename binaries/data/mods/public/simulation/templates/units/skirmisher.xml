<Entity parent="template_archer">
	<Armour>
		<Melee>0</Melee>
		<Pierce>3</Pierce>
	</Armour>
	<Attack>
		<Damage>
			<Pierce>2</Pierce>
			<Archer>4</Archer>
			<Spear>3</Spear>
		</Damage>
		<Reload>2.1</Reload>
		<Missile>
			<Kind>javelin</Kind>
			<Accuracy>0.9</Accuracy>
		</Missile>
		<Prefers datatype="tokens" replace="">Archer Unit</Prefers>
	</Attack>
	<Cost>
		<Resources>
			<food>25</food>
			<wood>35</wood>
		</Resources>
		<Seconds>15</Seconds>
	</Cost>
	<Health>
		<Max>34</Max>
	</Health>
	<Identity>
		<Name>Skirmisher</Name>
		<Description>Shrugs off arrows, and kills archers.</Description>
		<Classes datatype="tokens">Javelin</Classes>
	</Identity>
	<Offer>
		<Age>2</Age>
		<Rank>2</Rank>
	</Offer>
	<VisualActor>
		<Actor>units/skirmisher</Actor>
	</VisualActor>
</Entity>
