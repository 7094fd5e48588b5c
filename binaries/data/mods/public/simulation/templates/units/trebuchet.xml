<Entity parent="units/trebuchet_packed">
	<Armour>
		<Melee>1</Melee>
		<Pierce>140</Pierce>
	</Armour>
	<Health>
		<Max>150</Max>
	</Health>
	<Identity>
		<Name>Trebuchet</Name>
		<Description>Outranges any castle. It must be packed to move.</Description>
	</Identity>
	<Offer disable=""/>
	<Packing>
		<Packed>false</Packed>
		<Becomes>units/trebuchet_packed</Becomes>
	</Packing>
	<UnitMotion disable=""/>
	<VisualActor>
		<Actor>units/trebuchet</Actor>
	</VisualActor>
</Entity>
