<Entity parent="template_archer">
	<Armour>
		<Cavalry>0</Cavalry>
	</Armour>
	<Attack>
		<Damage>
			<Pierce>6</Pierce>
			<Spear>2</Spear>
		</Damage>
		<Missile>
			<Accuracy>0.65</Accuracy>
		</Missile>
	</Attack>
	<Cost>
		<Resources>
			<wood>45</wood>
			<gold>60</gold>
		</Resources>
		<Seconds>23</Seconds>
	</Cost>
	<Footprint>
		<Circle radius="1.2"/>
		<Height>3.2</Height>
	</Footprint>
	<Health>
		<Max>54</Max>
	</Health>
	<Identity>
		<Name>Horse Archer</Name>
		<Description>A swift archer, for raids.</Description>
		<Classes datatype="tokens">-Foot Cavalry Bow</Classes>
	</Identity>
	<Offer>
		<Age>3</Age>
		<Rank>3</Rank>
	</Offer>
	<UnitMotion>
		<WalkSpeed>7</WalkSpeed>
	</UnitMotion>
	<VisualActor>
		<Actor>units/horse_archer</Actor>
	</VisualActor>
</Entity>
