<Entity parent="template_siege">
	<Armour>
		<Melee>2</Melee>
		<Pierce>10</Pierce>
	</Armour>
	<Attack>
		<Damage>
			<Pierce>160</Pierce>
			<Building>260</Building>
		</Damage>
		<Range>62</Range>
		<MinRange>14</MinRange>
		<Reload>7</Reload>
		<Seeks datatype="tokens">Building</Seeks>
		<Missile>
			<Kind>stone</Kind>
			<Speed>24</Speed>
			<Accuracy>0.75</Accuracy>
			<Spread>5</Spread>
			<Leads>false</Leads>
			<Splash>1.4</Splash>
		</Missile>
	</Attack>
	<Cost>
		<Resources>
			<wood>200</wood>
			<gold>190</gold>
		</Resources>
		<Seconds>34</Seconds>
	</Cost>
	<Health>
		<Max>150</Max>
	</Health>
	<Identity>
		<Name>Trebuchet (packed)</Name>
		<Description>Outranges any castle. It must be set up to shoot.</Description>
		<Classes datatype="tokens">Trebuchet</Classes>
	</Identity>
	<Offer>
		<At>buildings/castle</At>
		<Age>4</Age>
		<Rank>5</Rank>
	</Offer>
	<Packing>
		<Packed>true</Packed>
		<Becomes>units/trebuchet</Becomes>
		<Seconds>7</Seconds>
	</Packing>
	<UnitMotion>
		<WalkSpeed>3.8</WalkSpeed>
	</UnitMotion>
	<Vision>
		<Range>66</Range>
	</Vision>
	<VisualActor>
		<Actor>units/trebuchet_packed</Actor>
	</VisualActor>
</Entity>
