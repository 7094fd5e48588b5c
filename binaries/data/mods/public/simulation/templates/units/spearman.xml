<Entity parent="template_infantry">
	<Armour>
		<Spear>0</Spear>
	</Armour>
	<Attack>
		<Damage>
			<Melee>3</Melee>
			<Cavalry>14</Cavalry>
		</Damage>
		<Range>1.5</Range>
		<Reload>2</Reload>
		<Prefers datatype="tokens" replace="">Cavalry Unit</Prefers>
	</Attack>
	<Cost>
		<Resources>
			<food>35</food>
			<wood>25</wood>
		</Resources>
		<Seconds>14</Seconds>
	</Cost>
	<Health>
		<Max>46</Max>
	</Health>
	<Identity>
		<Name>Spearman</Name>
		<Description>Cheap, and deadly to horsemen.</Description>
		<Classes datatype="tokens">Spear</Classes>
	</Identity>
	<Offer>
		<Age>2</Age>
		<Rank>2</Rank>
	</Offer>
	<UnitMotion>
		<WalkSpeed>5</WalkSpeed>
	</UnitMotion>
	<VisualActor>
		<Actor>units/spearman</Actor>
	</VisualActor>
</Entity>
