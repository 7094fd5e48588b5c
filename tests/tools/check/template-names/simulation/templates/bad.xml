<Entity>
<Gun><Shot>rocket</Shot> <!-- !error Gun/Shot: there is no template "rocket" -->
	<Spare>nothing</Spare> <!-- !warning Gun/Spare -->
	<Label>shots/bolts</Label> <!-- !warning did you mean "shots/bolt"? -->
	</Gun><Yard><Makes datatype="tokens">good units/{civ}/x godo</Makes> <!-- !error did you mean "good"? -->
	<Music>tune.ogg</Music> <!-- !warning there is audio/tune.ogg -->
	</Yard>
</Entity>
