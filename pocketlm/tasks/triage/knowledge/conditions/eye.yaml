- name: conjunctivitis
  level: ROUTINE
  system: eye
  ages: [3, 80]
  onset: days
  lay:
    - he has [pink eye] with [yellow goop] and sees normally
    - woke with my [lashes glued together] and an [itchy red eye]
    - he has [sticky eyes] like half the people around him
    - my eyes are [gritty] and [watery] but my sight is fine
    - he looks like a zombie with those [bloodshot eyes], though they do not hurt
    - need drops for [conjunctivitis], I have had it before
    - he has [crusty eyelids] in the morning and a bit of a cold
    - pollen makes my [eyes itch] and [stream] all day
    - he keeps [rubbing his eyes] and there is [gunk] in the corners
    - there is a [bright red patch] on the white of my eye after sneezing, no pain
    - his [pinkness] has spread from one eye to the other, light does not bother him
    - got a [weepy eye] with some [discharge] and I can read as usual
    - my [eye is pink] and [gooey] but it doesn't hurt
    - he has [green gunge] in both eyes and can see fine
    - I have a [mild eye infection] going round the office
    - his [eyelids were stuck shut] until we bathed them
    - my [eyes are red] and [itchy] after stroking a cat
    - daycare sent him home with [goopy eyes]
    - the pool chlorine left my [eyes a bit irritated], vision normal
    - he has lots of [sleep in his eyes] and they're [slightly pink]
    - I keep wiping [stringy mucus] from my eye, no pain
    - he has [hay fever eyes], [puffy] and [runny]
    - new mascara has made my [eyes mildly inflamed]
    - he has [eye boogers] all day along with his cold
    - a [little blood vessel] popped in my eye and I feel nothing
    - his [eyes are mattering] and he's watching television as normal
    - my [eyes feel sandy] and [dry] after screen work
    - he has [flaky red lid edges] and clear sight
    - my [eye looks demonic], all [red], but it's only itchy
    - he has a [gummy eye] and needs chloramphenicol
    - there's [a bit of pus] on my lashes each morning, sight unaffected
    - his [eye keeps watering] with a [yellow crust], no swelling round it
    - I caught [pinkeye] from sharing a towel and don't wear lenses
    - he has a [cold in his eye] and isn't bothered by light
    - I had to soak my eyes open with a flannel because of the [crusty gunk], they're [a bit pink] but I can read fine
    - he's got the [sticky eye] that's doing the rounds, it needs wiping every few hours and doesn't seem to bother him
    - I look like something from a horror film with these [bloodshot gooey eyes], though there's no pain and my sight is normal
    - eye flu is spreading in our colony and now my [eyes are red] and [watering], vision is clear and light is not troubling
    - his [eyes are goopy] and [itchy] since the sleepover, the lids aren't swollen and he's watching TV quite happily
    - I'm scared stiff of going blind, but honestly it's just a [gritty pink eye] with some [morning crust] and I see perfectly
    - my eye has been [weepy] and [mildly red] since I shared a towel at the campsite, I don't wear contacts and nothing's blurry
    - he woke with [yellow glue] in the corners of both eyes and I freaked out, but no fever, no pain, and he sees everything
    - he has a [mildly red eye] that is [gummy] when he wakes
    - both my eyes are [pink and itchy] with no change in vision
  brief:
    - I have [pink eye]
    - he has [sticky eyes]
    - '[itchy eyes]'
    - my [eyes are watery]
    - he has [conjunctivitis]
    - '[goopy eye]'
    - his [eyes are crusty]
    - my [eyes itch] a bit
  clinical:
    - '[conjunctivitis]'
    - '[pink eye]'
    - '[eye discharge]'
    - '[itchy eyes]'
    - bilat [red eyes], [crusting], VA normal, no pain
    - '[subconjunctival hemorrhage], painless, no trauma'
    - '[watery eyes], seasonal, no photophobia'
    - '[sticky eye] OD, no contacts, vision intact'
    - '[bacterial conjunctivitis]'
    - '[red eye], painless'
    - '[eye drainage]'
    - '[crusty eyes]'
    - '[viral pinkeye]'
    - '[ocular itching]'
    - '[conjunctival injection], cornea clear, acuity 20/20'
    - '[mucopurulent discharge] OU, lids not swollen'
    - '[matted lashes], daycare exposure'
    - '[epiphora], [mild chemosis], pollen trigger'
    - '[adenoviral conjunctivitis], PERRL, comfortable'
    - '[dry eye], [grittiness], lubricants wanted'
    - '[subconj bleed] after cough, sight normal'
    - '[rhinoconjunctivitis], requests antihistamine drops'
    - '[allergic conjunctivitis]'
    - '[mild injection] L eye with [discharge], sees well'
  extras: [sneezing, runny nose, gritty feeling, mild itch, watering]

- name: sudden loss of vision
  level: EMERGENCY
  system: eye
  ages: [35, 92]
  onset: minutes
  lay:
    - suddenly [went blind] in my left eye, it does not hurt at all
    - he says a [black curtain] has come down over one eye
    - my [sight just vanished] on one side like a light switching off
    - he [cannot see] out of his right eye all of a sudden
    - saw [flashes] and a [shower of floaters] and now a [shadow is spreading]
    - he has [lost his vision] and can only make out light and dark
    - hate to make a fuss but one of my eyes has [gone dark]
    - he has a [tender temple], [jaw ache on chewing] and his [sight is fading]
    - the top [half of my vision] has [disappeared] out of nowhere
    - he was reading when everything [went black] in one eye
    - a [grey veil] dropped over my eye and I [cannot count fingers]
    - the optician says his [retina is detaching] and his [vision is going]
    - I woke up and [can't see] anything with my left eye
    - he has [suddenly gone blind] and is feeling along the walls
    - a [shutter came down] over my eye in seconds
    - his [eyesight went] all at once while he was driving
    - the left [side of everything] is [missing] from my view
    - he says it's [pitch black] in one eye with it wide open
    - my vision [blanked out] for ten minutes, like a [shade pulled down]
    - he has diabetes and a [red flood] has [blotted out] his sight
    - a [dark wall] is creeping across my vision from the corner
    - he abruptly [can't make out faces] or even my waving hand
    - I covered my good eye and realised the other has just [stopped working]
    - his [scalp hurts to comb] and one eye has [blacked out]
    - a [huge black blob] has instantly [wiped out] my central vision
    - the optometrist says he's had an [eye stroke]
    - my [sight dimmed to nothing] over a few minutes, no pain
    - he keeps [bumping into things] since [half his sight] went at lunch
    - after filler injections I [lost the sight] in one eye
    - his [vision has whited out] on the right and isn't coming back
    - it can probably wait, but I've been [sightless] in one eye since breakfast
    - he is suddenly seeing through a [tiny tunnel] with [darkness all round]
    - it's as if [ink spilled] inside my eye and I'm [blinded]
    - he thought the [lights had failed] but it's his [eyes gone dark]
    - I was doing the crossword when my [right eye went black] like someone flicked a switch, and it hasn't come back
    - he keeps missing his cup and says [half the world vanished] about twenty minutes ago while he was shaving
    - it doesn't hurt so I nearly didn't mention it, but I've had [no sight] in [one eye] since hanging up the phone just now
    - all of a sudden while taking bath his [vision has gone] on left side, he [cannot count my fingers] also
    - I had to pull off the highway, a [dark shade dropped] over one eye and I [can't see anything] through it, I'm terrified
    - my temple has been sore for days and in the last hour one [eye has faded out] to [solid grey]
    - he thought his glasses were dirty and cleaned them twice, but he's [abruptly lost the sight] in that eye and wants to nap it off
    - before half hour my [eye stopped to see], only darkness, I washed it with water and nothing changes
    - '[cant see] left eye sudden'
    - '[gone blind] jus now help'
    - '[black curtin] over eye [site gone]'
    - he sudenly [lost eyesite]
    - right eye... [all dark]... 10 mins
    - all at once I [lost the sight] in my right eye
    - he has had [sudden blindness] on one side and keeps bumping into things
  brief:
    - I [suddenly can't see]
    - he [suddenly went blind]
    - '[sudden vision loss]'
    - I just [lost my sight]
    - he [suddenly lost sight], one eye
    - '[sudden blindness]'
    - my [vision just went black]
    - his [sight has suddenly gone]
  clinical:
    - '[sudden vision loss]'
    - ?[CRAO]
    - '[retinal detachment]'
    - '[acute monocular blindness]'
    - '[painless loss of vision] OS, abrupt onset'
    - '[curtain over vision], [flashes], [floaters], high myope'
    - '[temporal HA] with [visual loss], ?GCA'
    - '[acute field cut] R eye, light perception only'
    - '[sudden blindness]'
    - '[central retinal artery occlusion]'
    - '[vitreous hemorrhage], [vision lost]'
    - '[homonymous hemianopia], new'
    - '[unable to see], abrupt'
    - '[detached retina]'
    - '[NLP] OD since waking, [RAPD]'
    - '[cherry red spot], [hand movements only]'
    - '[giant cell arteritis], [jaw claudication], [amaurosis]'
    - '[altitudinal defect], sudden, ?AION'
    - '[CRVO], [acuity plummeted] today'
    - '[macula-on RD], [advancing shadow]'
    - '[transient monocular visual loss], known AF'
    - '[cortical blindness], onset 1 hour'
    - '[acute visual loss]'
    - '[vision went black] OD, hx AF, no trauma'
  extras: [fright, unsteadiness, floaters, mild headache, nausea]

- name: scratched or painful red eye
  level: URGENT
  system: eye
  ages: [12, 80]
  onset: hours
  pain: [4, 7]
  lay:
    - a twig [scratched my eye] and it is [streaming] and hard to keep open
    - he has [grit stuck] in his eye that will not rinse out
    - slept in my contact lenses and now I have a [painful red eye]
    - he was welding without a mask and both [eyes are burning]
    - my eye [aches] and is [sensitive to light] and a little hazy
    - he got [poked in the eye] by a fingernail and it is [very sore], he can still see
    - there is a [speck of rust] on the front of my eye and it [stabs when I blink]
    - he has a [white spot] on his [red sore eye] and wears lenses
    - feels like my [iritis] is back, with a [deep eye ache]
    - he has [shingles blisters] on his forehead and the [eye is red]
    - got [sawdust in my eye] and it [feels like glass] under the lid
    - he is [squinting] and [tearing] with [sharp eye pain] after gardening
    - I have [something in my eye] that won't come out and it [really hurts]
    - the cat [clawed his eye] surface and he [keeps it shut]
    - my [eye is red] and [very painful], though I can still see
    - he was grinding and a [metal fleck] is sitting on his eye
    - a paper edge [sliced across my eye] and it [won't stop watering]
    - he has [snow blindness] after skiing, with [stinging streaming eyes]
    - my [contact lens tore] and a piece is [scraping my eye]
    - he [can't bear daylight] and one eye is [angry red]
    - I jabbed my eye with a mascara wand and [blinking is agony]
    - he got [sand under his eyelid] and it's [still scratching] after rinsing
    - the optician found an [ulcer on my cornea] and wants it treated today
    - he used a tanning bed without goggles and his [eyes are searing]
    - my old [corneal scratch] has reopened and it's [stabbing] again
    - he has a [cold sore virus] in his eye and it's [sore and blurry]
    - a branch [whipped my eye] and it feels [grazed]
    - his eye is [bloodshot round the iris] and [throbs when reading]
    - I swam in my contacts and my [eye is inflamed] and [hurting badly]
    - he has a [splinter of bark] trapped beneath his upper lid
    - I wear sunglasses indoors because [light hurts] my [reddened eye]
    - a towel [flicked his eyeball] and it's [raw and weeping]
    - my [eyeball is tender] to touch and [deep red], it woke me up
    - he has [welder's flash] and says it's like [hot needles]
    - I slept in my contacts and now one [eye is bloodshot] and [really sore], daylight makes me wince though I can still read
    - he got a fingernail across the eyeball at basketball and it [won't stop watering], he says it [stings with every blink] but he can see
    - some [dust particle went] in my eye while riding the scooter, I washed many times but [pricking pain] and redness are increasing
    - he was sanding a door and now it feels like [glass under his lid], the [eye is scarlet] and eyewash hasn't helped
    - I jabbed myself with the mascara wand this morning and [can hardly open] that eye for the [stabbing and tears], vision seems okay
    - the corner of paper [cut my eye] in office, now it is [red and crying] all the time and lamp is hurting it
    - he did some welding without a mask earlier and now both [eyes are burning] and [gritty], he's sat in the dark but his sight is there
    - the cat's paw [swiped my eyeball] at breakfast and it's getting [redder and more painful], no bleeding and I can make out the telly
    - my [eye is really painful] and [red] since a paper edge caught it
    - he has [something lodged] under his eyelid and the [eye keeps watering]
  brief:
    - I [scratched my eye]
    - he has a [painful red eye]
    - '[scratched cornea]'
    - something's [stuck in my eye]
    - he [scratched his eyeball]
    - '[grit in eye], [won''t rinse out]'
    - his [eye is scratched], [hurts]
    - my [eye is red] and [painful]
  clinical:
    - '[corneal abrasion]'
    - '[FB eye]'
    - '[painful red eye]'
    - '[arc eye]'
    - CL wearer, [eye pain], [photophobia], ?keratitis
    - '[FB sensation] OD, [tearing], globe intact'
    - ?[uveitis] flare, [ciliary flush], VA near baseline
    - '[zoster] V1 with [eye redness], needs slit lamp'
    - '[eye pain], [redness]'
    - '[scratched cornea]'
    - '[photokeratitis]'
    - '[anterior uveitis]'
    - '[corneal ulcer]'
    - '[scleritis]'
    - '[herpetic keratitis]'
    - '[rust ring], needs burr removal'
    - '[fluorescein uptake], Seidel negative'
    - '[subtarsal FB], [blepharospasm]'
    - '[recurrent corneal erosion], [lacrimation]'
    - '[UV flash burn] OU, painful'
    - '[dendritic lesion], [light sensitivity]'
    - '[retained contact lens], [injected], sore'
    - '[fingernail to eye], pupil round, vision preserved'
    - '[corneal foreign body]'
    - '[scratched eye] on branch, [blepharospasm], pupil round'
  extras: [watering, blinking, puffy lid, mild headache, runny nose]

- name: chemical or penetrating eye injury
  level: EMERGENCY
  system: eye
  ages: [6, 75]
  onset: minutes
  pain: [7, 10]
  lay:
    - splashed [drain cleaner] in my eye and it is [burning] terribly
    - he got [battery acid] in both eyes and [cannot open them]
    - a [metal shard] flew off the chisel and [pierced my eyeball]
    - he has a [stick stuck] in his eye and [fluid is leaking] out
    - only a drop of [oven cleaner] went in my eye but it has [gone cloudy]
    - he was hit by a pellet and his [pupil is misshapen] and [full of blood]
    - got [wet cement] in my eyes and everything is a [white blur]
    - a firework [exploded in his eye] and he [cannot see]
    - squirted [bleach] straight into my eye and the [pain is blinding]
    - he took a punch and the [eye is bulging] and his [sight is going]
    - there is a [fish hook] through the front of my eye
    - he had [ammonia] thrown in his face and his [eyes are blistering]
    - a [chemical splashed] in my eyes at work and they're [on fire]
    - he has [glass embedded] in his eyeball
    - the nail gun fired a [nail into my eye]
    - he got [caustic soda] in his eye and is [screaming]
    - my [eyeball is cut open] and [jelly is coming out]
    - a [laundry pod burst] into his eye and he [can't see]
    - the strimmer flung a [wire into my eye] and it's still there
    - he was [stabbed in the eye] with scissors
    - I got [pool acid] in my eye and rinsing isn't helping
    - a bungee cord [burst his eyeball] and it looks [deflated]
    - there's [plaster and lime] caked in my eyes and they're [scalding]
    - he was [shot in the eye] with a BB gun
    - my eye was [sprayed with paint stripper] and the [sight is foggy]
    - he has a [dart lodged] in his eye and we haven't touched it
    - it barely hurts, but a [thorn went into] my eyeball and [vision's gone]
    - a golf ball hit his eye and [blood is pooling] over the iris
    - I had [toilet descaler] splash up and my [cornea's turned white]
    - he got [molten metal] in his eye at the foundry
    - a champagne cork [ruptured my eye] and I see only light
    - his [eye is hanging] out of the socket after the accident
    - the hose blew [industrial degreaser] into my eyes and I'm [blinded]
    - he fell on a pencil and it [punctured his eye]
    - I was doing the oven and the [spray hit my eye], it's [scalding] and everything has gone milky even after the tap
    - he was strimming without goggles and a bit of [wire is sticking out] of his [eyeball], do I pull it or not
    - not too painful, but a [metal splinter] flew off the chisel [into my eye] and the pupil is now shaped like a teardrop
    - while whitewashing, [chuna fell] inside his eye, he is [not able to see] and the black part is becoming white
    - the [pool acid] blew back in my face and my [eyes are frying], I can't see the screen so I'm dictating this
    - he says he'll finish the wall first, but he took a dollop of [wet cement] [in the eye] and it's clouding over
    - a [thorn went deep] in my eye in garden, some [jelly is coming out] and I see only shadow
    - just a quick question, I got [caustic soda] under my [eyelid] a few minutes ago and my sight's a bit foggy, is rinsing enough
    - some [caustic soda] splashed up and my [eye is on fire]
    - he has [glass in his eyeball] and it looks [cut open]
  brief:
    - I got [bleach in my eye]
    - he got [acid in his eyes]
    - '[chemical in eye]'
    - I [punctured my eyeball]
    - he was [stabbed in the eye]
    - '[nail through the eye]'
    - '[drain cleaner splashed my eyes]'
    - his [eye is pierced]
  clinical:
    - '[chemical eye burn]'
    - '[open globe]'
    - '[alkali splash] OU'
    - '[penetrating eye injury]'
    - '[acid to eye], irrigating now, [cornea hazy]'
    - '[nail to globe], [teardrop pupil], shield applied'
    - blunt trauma, [hyphema], [proptosis], vision dropping
    - '[lime in eyes], [severe pain], pH high'
    - '[globe rupture]'
    - '[ocular chemical exposure]'
    - '[corneal laceration]'
    - '[intraocular foreign body]'
    - '[caustic eye injury]'
    - '[impaled eye]'
    - '[perforated globe]'
    - '[retrobulbar hematoma]'
    - '[Seidel positive], [iris prolapse]'
    - '[lye to eyes], Morgan lens started'
    - '[high velocity IOFB], hammering steel'
    - '[scleral laceration], [vitreous extruding]'
    - '[hydrofluoric splash] OD, [limbal ischemia]'
    - '[orbital compartment syndrome], needs canthotomy'
    - '[ocular blast injury], [flat anterior chamber]'
    - '[sodium hydroxide burn] OS, [corneal opacity]'
    - '[ruptured globe]'
    - '[caustic exposure] L eye, [decreased VA], needs irrigation'
  extras: [watering, nausea, swollen lids, shaking, headache]

- name: acute glaucoma or deep eye infection
  level: EMERGENCY
  system: eye
  ages: [45, 90]
  onset: hours
  pain: [8, 10]
  lay:
    - have [agonising eye pain] with [halos round lights] and I keep [vomiting]
    - his eye is [red and rock hard] and his [sight is misty]
    - after my cataract operation the eye is [throbbing badly] and my [vision is fading]
    - he has a [fever] and his [eyeball is pushed forward] and will not move
    - my eye feels [about to burst] and I see [rainbow rings]
    - he is [being sick] from [severe eye pain] and the [pupil is stuck wide]
    - since my eye injection there is [pus behind the cornea] and I can [barely see]
    - he has a [swollen shut eye] with [double vision] and [agony on looking sideways]
    - came out of the cinema with [excruciating eye ache] and [foggy sight]
    - the optician found his [eye pressure dangerously high] and he is in [terrible pain]
    - the [worst pain ever] is boring into my [red eye] and things are [going dim]
    - his [eye has clouded over] and he is [clutching it in agony]
    - I have [sudden terrible eye pain], a [headache] and [blurred sight]
    - his [eyeball feels like stone] and he's [retching]
    - streetlights have [coloured circles] and my [eye is pounding] unbearably
    - he had dilating drops and now has [violent eye pain] and [nausea]
    - my [glaucoma has spiked] and I'm [throwing up] and [losing sight]
    - his sinus infection has his [eye popping out] and he's [feverish]
    - there's a [yellow layer] inside my eye and my [sight has dropped]
    - he [can't move his eye] and the [lids are purple] and swollen tight
    - since my lens implant I've [savage pain] and see [only shapes]
    - his [pupil is big] and won't shrink, the eye [scarlet] and [agonising]
    - it's like looking through [frosted glass] with a [drill in my eye]
    - he has an [abscess behind the eye] on his scan
    - there's [crushing pressure] in my eyeball and I'm [sick with pain]
    - his [cornea looks milky] and he has a [splitting brow ache] and [vomiting]
    - after my vitrectomy the eye is [full of pus] and [going blind]
    - he started a new bladder pill and has [unbearable eye ache] with [haloes]
    - I hate complaining, but my [eye is hard], [red] and [rapidly dimming]
    - his [eye socket is infected] and he's [seeing two] of everything
    - the surgeon suspects [infection inside my eyeball] and said come immediately
    - he's [writhing] with a [bloodshot bulging eye] and [failing vision]
    - my old glaucoma surgery bleb is [oozing], with [intense pain] and [haze]
    - he was told it's a [glaucoma attack] and he could lose the eye
    - I came out of the cinema with a [savage eye ache], the streetlamps have [rainbow rings] and I've [thrown up] in the car park
    - he had his cataract done four days ago and now that [eye is throbbing] and he [can't see my fingers]
    - I dare say it can wait, but one [eyeball feels like stone], it hurts enough to make me sick and [everything's fogged over]
    - he is having [unbearable eye pain] since evening with vomiting, the black portion is [looking cloudy] and [vision is going]
    - his [eye is bulging] out of a hot swollen lid, he [can't move it] and he's [seeing double] with a fever
    - please, my [eye is exploding], it's blood red with a huge pupil and I'm [going blind] on that side by the minute
    - after injection in the eye on Monday I have [deep strong pain] and today I [see only shadows] with it
    - he's just lying down with a flannel, but his [red eye] came on suddenly with [bad pain] and he's [lost most sight] in it
    - my [eye pain is unbearable], my [vision is blurred] and I feel sick
    - he sees [haloes] and has a [fiercely painful eye] that feels [like a stone]
  brief:
    - I have [severe eye pain], [vomiting]
    - his [eye's in agony], [losing sight]
    - '[acute glaucoma]'
    - my [eye hurts terribly], [seeing halos]
    - he has [severe eye pain], [halos]
    - '[rock hard eye], [sight fading]'
    - he has [unbearable eye pain], [vomiting]
    - my [eye's agony], [going blind]
  clinical:
    - '[acute glaucoma]'
    - '[angle closure]'
    - ?[endophthalmitis]
    - '[orbital cellulitis]'
    - '[severe eye pain], [halos], N/V, [fixed pupil]'
    - '[IOP critically high], [steamy cornea], sent by optometry'
    - s/p cataract, [hypopyon], [vision dropping]
    - '[proptosis], [painful EOM], [febrile], reduced acuity'
    - '[AACG]'
    - '[acute narrow angle glaucoma]'
    - '[postseptal cellulitis]'
    - '[orbital abscess]'
    - '[panophthalmitis]'
    - '[pupillary block]'
    - '[eye pain], [vomiting], [haloes]'
    - '[postoperative endophthalmitis]'
    - '[mid-dilated nonreactive pupil], [hard globe]'
    - '[IOP 60], [corneal edema], acetazolamide given'
    - '[ophthalmoplegia], [chemosis], [fever], sinusitis'
    - post intravitreal injection [vitritis], [acuity falling]
    - '[neovascular glaucoma crisis], [severe ocular pain]'
    - '[subperiosteal abscess], [diplopia], [exophthalmos]'
    - '[shallow chamber], [red painful eye], [emesis]'
    - '[orbital mucormycosis] suspected, diabetic'
    - '[eye pain], [vision loss]'
    - '[hard red eye], [vomiting], [blurred vision], ?AACG'
  extras: [nausea, brow ache, watering, sweating, light sensitivity]

- name: new floaters or blurred vision
  level: URGENT
  system: eye
  ages: [40, 88]
  onset: days
  lay:
    - seeing [new floaters] like cobwebs in one eye, no shadow and I can still read
    - he notices [flashing lights] at the edge of one eye but his sight is full
    - door frames have started to [look wavy] through my left eye
    - he has diabetes and one eye has become [steadily blurrier] this week
    - a cluster of [black specks] has appeared and drifts about in my vision
    - he sees [little sparks] in the dark whenever he turns his eye
    - '[colours look washed out] in my right eye and it [aches to move]'
    - the optician wants his [new floaters] checked today in case of a tear
    - there is a [small smudge] in the middle of my sight that was not there last week
    - he says [straight lines bend] and print is [harder to read] on one side
    - keep swatting at a [floating ring] that is not there, with odd [flickers]
    - he has [new haziness] in one eye, no pain, weakness or speech trouble
    - my [vision has gone blurry] in one eye over a few days, no pain
    - he has started seeing [spots drifting] across one eye, nothing blacked out
    - I get [lightning streaks] at the side of my vision since yesterday
    - he says a [hair is floating] in his sight and he can't brush it off
    - there are new [squiggly lines] swimming in my right eye
    - his [eyesight is fuzzy] on one side this week and glasses don't help
    - I keep seeing [gnats] that aren't there, which began on Monday
    - he sees [camera flashes] in one corner but no curtain
    - my [grid chart looks warped] today and I have macular degeneration
    - he says [faces look distorted] through his left eye lately
    - a [tadpole shape] appeared and follows wherever I look
    - he's very short-sighted and has fresh [dark dots] in his view
    - things look [smaller and dimmer] with one eye since the weekend
    - his sight is newly [smeary like vaseline], though he can still read headlines
    - I've a [spider shape] and [arcs of light] since my cataract surgery
    - he has MS and one eye has [grown foggy] over three days
    - the [blinds look crooked] and [letters go missing] as I read, that's new
    - he noticed [sooty flecks] in his vision but sees all round
    - a [clear jelly blob] has started wobbling across my sight
    - his [focus has worsened] noticeably since last week, no headache or weakness
    - I see [glittery twinkles] whenever I move my left eye, never had them before
    - he has a new [cloudy patch] that shifts when he glances about
    - I keep swatting at gnats that aren't there, [black specks] started drifting across my right eye this morning, though I can see all around
    - he was washing the car when a [squiggly ring] appeared in one eye, with [little sparks] at the side, no pain and no dark patch
    - since yesterday I am seeing [thread-like things] moving in the left eye and some [flashes] in dim light, newspaper I can still read
    - the print has been [smudgy in one eye] for two days and cleaning my glasses makes no odds, no headache, weakness or missing bits
    - he's very short-sighted and since last night gets [lightning streaks] whenever he turns his eyes, he can watch TV and nothing is blacked out
    - in my one eye is new [small flies] and [like a hair] swimming from today, it not wash out, the rest of picture is complete
    - I noticed on Tuesday that the [door frames look wavy] with my left eye and faces are [slightly fuzzy], it doesn't hurt
    - his cataract was done last year and today he's got a [big drifting blob] like a tadpole in that eye, no curtain and he gets about fine
    - getting [flashes] and [tadpole shapes] in one eye though I see everything clearly
    - he has [fresh dots] swimming across his vision and no dark curtain
  brief:
    - I have [new floaters]
    - he sees [flashes] and [floaters]
    - '[sudden floaters] in one eye'
    - I keep seeing [flashing lights]
    - his [eye is blurry] since yesterday
    - '[straight lines look wavy]'
    - my eye has [new black specks]
    - he started [seeing floaters] today
  clinical:
    - '[flashes and floaters]'
    - '[new floaters]'
    - '[blurred vision], subacute'
    - '[metamorphopsia]'
    - '[photopsia] OS, fields full, VA unchanged'
    - ?[PVD], needs dilated exam today, no curtain
    - known AMD, [new distortion] on Amsler grid
    - '[gradual blurring] OD this week, no neuro deficit'
    - '[visual floaters], acute'
    - '[posterior vitreous detachment]'
    - '[flashing lights], monocular'
    - '[blurry vision] x3 days'
    - '[optic neuritis] suspected'
    - '[distorted vision]'
    - '[spots in vision]'
    - '[vitreous opacities], new'
    - '[Weiss ring], no field defect'
    - r/o [retinal tear], myope, acuity preserved
    - '[wet AMD] suspected, [wavy lines]'
    - '[central serous retinopathy], [micropsia]'
    - '[diabetic macular edema], [worsening blur]'
    - '[small paracentral scotoma], onset over days'
    - '[myodesopsia] OD, recent, painless'
    - '[red desaturation], [hazy vision], subacute'
    - '[floaters], VA intact'
    - '[new flashes] R eye, no field loss, painless'
  extras: [eye strain, worry, mild headache, glare, tired eyes]

- name: stye, dry eyes or slowly changing sight
  level: ROUTINE
  system: eye
  ages: [12, 90]
  onset: weeks
  lay:
    - got a [stye] on my eyelid that keeps coming back
    - he has a [small painless lump] in his upper lid
    - my [eyes feel dry] after a day at the screen
    - he holds the paper at arm's length and probably [needs glasses]
    - going blind as a bat, my reading [glasses are too weak] these days
    - he has [flaky eyelids] that are [a bit itchy]
    - my [eyelid twitches] when I am tired and it drives me mad
    - his [distance vision] has [slowly slipped] over the past year
    - there is a [little pimple] at the root of my lashes, my sight is fine
    - he has one [watery eye] whenever it is windy
    - due an [eye test] and I get some [eye strain] in the evenings
    - he has had the same [old floater] for years and wants it mentioned
    - I have a [tiny sore bump] on the rim of my eyelid
    - he has a [pea sized cyst] in his lid that never bothers him
    - my eyes feel [gritty] and [sandy] with the air conditioning on
    - he [squints] at the whiteboard and has done all year
    - the [small print] has been getting harder for me over months
    - he has [early cataracts] and headlights have gradually become more [dazzling]
    - I wake with [dandruff on my lashes] most mornings
    - he [snapped his spectacles] and needs a replacement pair
    - my [contact lenses dry out] by evening, no pain or redness
    - he has a [whitehead] on his lower lid and sees perfectly
    - I want stronger [artificial tears] for my [scratchy eyes]
    - he has become a little more [short-sighted] since his last optician visit
    - my [eyelid keeps flickering] after too much coffee
    - he has a [blocked oil gland] by his lashes, no spreading redness
    - my [eyes get tired] when I sew or read for long
    - he needs his [bifocals updated] as they no longer suit him
    - this hideous [sty] is ruining my life, it is the size of a pinhead
    - he has [little yellow patches] on his lids, there for years
    - my [eyes smart] a bit in the wind and drops soothe them
    - he has been turning up the lamp as his [eyesight gradually dims]
    - I have a [skin tag] on my eyelid that catches my mascara
    - his [lazy eye] is unchanged since childhood and he wants it reviewed
    - my [eyes feel gritty] after a day of spreadsheets under the air con, drops soothe it and I see perfectly well
    - he's been holding the menu [further away] over the past year or two and finally admits he might need [reading glasses]
    - I'm panicking I'll go blind from this [pimple on my eyelid], though my sight's normal and the lid is hardly puffy
    - I am having one [small boil] near the [eyelashes] since four days, doing hot fomentation, vision is clear and no fever
    - his optician mentioned early cataracts and things have got [gradually hazier] over two years, nothing sudden, no flashes and no pain
    - in winter with heating my [eyes are dry] like there is [sand inside], both sides, it is better after sleeping
    - road signs have gotten [a tad fuzzy] since my last prescription three years back, squinting fixes it and nothing hurts
    - he says he looks like he's been punched, but it's one [tiny red bump] on the [lid] that's shrinking with warm flannels
    - my eyes are [tired and scratchy] and the drops help only a little
    - he has a [tiny bump] on his eyelid, like a [sty], and sees normally
  brief:
    - I have a [stye]
    - he has [dry eyes]
    - '[small eyelid lump]'
    - I need [new glasses]
    - he needs an [eye test]
    - '[tired dry eyes]'
    - he's got a [little stye]
    - my [eyes are dry]
  clinical:
    - '[stye]'
    - '[chalazion]'
    - '[dry eyes]'
    - '[blepharitis]'
    - '[hordeolum] R upper lid, no cellulitis, VA normal'
    - '[gradual blur] over a year, wants refraction'
    - '[eyelid twitch], intermittent, high caffeine use'
    - '[broken glasses], needs new prescription, no sx'
    - '[eyelid bump]'
    - '[meibomian cyst]'
    - '[presbyopia]'
    - '[asthenopia]'
    - '[gritty eyes]'
    - '[chronic epiphora]'
    - '[refractive error]'
    - '[xanthelasma]'
    - '[keratoconjunctivitis sicca], requests lubricants'
    - '[external hordeolum], localized, afebrile'
    - known [cataract], slow decline, painless
    - '[myokymia] L lower lid, neuro normal'
    - '[myopia], gradual progression, optometry referral'
    - '[MGD], [crusted lid margins], acuity unchanged'
    - '[pinguecula], longstanding, mild irritation'
    - '[ocular dryness] with computer use'
    - '[eyelid lump]'
    - '[eye strain] with screens, no redness or pain'
  extras: [mild itch, blinking, tired eyes, slight watering, squinting]

- name: infected swollen eyelid
  level: URGENT
  system: eye
  ages: [3, 80]
  onset: days
  pain: [3, 6]
  vitals: [low_fever]
  lay:
    - his eyelid is [red and hot] and has [swollen half shut], he can see fine
    - my stye has turned into [spreading redness] all round the eye
    - he has a [puffy tender eye] and a [temperature] but looks about normally
    - the [skin around my eye] is [tight and angry] and moving the eye does not hurt
    - a scratch by his brow got [infected] and the [lids have ballooned]
    - there is a [painful red lump] between my eye and nose that [leaks pus]
    - he has been on eye ointment but the [lid swelling is worse] and warm
    - woke with one [eyelid fat and throbbing] and I feel [feverish]
    - the [redness under his eye] is [creeping down] his cheek
    - the pharmacist thinks I have [cellulitis] of the [eyelid] and need a doctor today
    - after a sinus cold his [upper lid is swollen] and [sore to touch]
    - my [infected eyelid] is getting bigger by the day, vision is normal
    - his [eye is swollen closed] and [fiery red], he sees when we lift the lid
    - I squeezed a pimple and now my [whole eyelid is inflamed] and hot
    - he has an [infected bug bite] beside his eye that has doubled overnight
    - my lid is [purple-red and puffed] with a [fever], eyesight unaffected
    - he has a [boil on his eyelid] and the [swelling is spreading]
    - my [tear duct is infected] with a [hot bulge] beside my nose
    - he looks punched but it is a [hot infected swelling] round one eye
    - my eyebrow piercing [got infected] and the [lid is swelling], I feel okay
    - he has a [red ring] widening around one eye and is [running warm]
    - since my lash extensions one lid is [hugely swollen], [hot] and oozing
    - his sty burst and the [infection has spread] across the lid
    - I can [barely open one eye] for the [sore red swelling], sight is clear
    - his pinkeye has become a [thick hot lid] with [redness to the brow]
    - two days of antibiotics and my [eyelid infection] is [still growing]
    - he has [shiny red skin] all round the socket and a [mild fever]
    - the bag under my eye is [hard], [scarlet] and [very tender]
    - he rubbed his eczema raw and now the [eyelid is festering] and [bloated]
    - my optician says the [tissue is infected] around my eye and needs antibiotics today
    - he has an [abscess] in the [corner of his eye], no double vision
    - my upper and lower lids are [blown up] and [burning hot] on one side
    - his chickenpox spot [turned nasty] and [redness surrounds the eye]
    - I marked the [redness round my eye] and it has [crossed the line]
    - I squeezed a spot by my eyebrow and now the [whole lid is fat], [hot and shiny], though I can see when I lift it
    - he scratched a mosquito bite near his eye and the [redness is creeping] onto his cheek, the [lid is tender] and he's feverish
    - since two days my [upper eyelid is swollen] and [paining a lot], hot fomentation did not help and it is increasing, eyesight is okay
    - he looks like he lost a boxing match but nobody hit him, the [lid is angry red] and [warm], his eye moves normally
    - the little lump on my lash line has spread overnight into a [throbbing puffy lid] that's [nearly closed], no double vision
    - his [eyelid has doubled] in size since breakfast and is [sore to touch], he has a temperature but can count my fingers fine
    - I've used warm compresses for days but the [skin around my eye] is getting [redder and tighter], with pus at the edge
    - the cover of my eye is [very inflated] and [burning hot] after a small cut, today is bigger than yesterday, I see good
    - he has [hot red swelling] round one eye and the eyeball itself looks white
    - both lids on my left side are [inflamed and tender] and I have a [slight fever]
  brief:
    - my [eyelid is swollen] and [hot]
    - he has a [swollen eyelid], [fever]
    - '[infected swollen eyelid]'
    - I have [spreading eyelid redness]
    - his [infected eye] is [swollen shut]
    - '[hot red swelling] around eye'
    - my [eyelid infection is spreading]
    - his [eyelid is hot] and [swelling]
  clinical:
    - '[preseptal cellulitis]'
    - '[periorbital swelling], [erythema]'
    - '[dacryocystitis]'
    - '[eyelid cellulitis]'
    - R [lid edema], [warm], EOMI, no proptosis
    - '[periorbital redness] spreading on PO abx, VA normal'
    - '[eyelid abscess], [low grade fever], pupils equal'
    - '[tender swelling] medial canthus, [purulent], vision intact'
    - '[infected eyelid]'
    - '[eye swelling], [fever]'
    - '[lacrimal sac abscess]'
    - '[acute dacryoadenitis]'
    - '[periocular infection]'
    - '[hot swollen lid]'
    - '[palpebral abscess]'
    - '[infected chalazion], [surrounding cellulitis]'
    - unilateral [lid induration], [febrile], no diplopia
    - '[infraorbital erythema] extending, painless eye movements'
    - '[eyelid erysipelas], globe white, nontoxic'
    - OS [swollen shut], [warmth], acuity preserved
    - '[infected bite] R lid, [marked oedema]'
    - '[pre-septal infection], failed cephalexin'
    - '[hordeolum] with [spreading facial erythema]'
    - '[periorbital cellulitis]'
    - '[hot swollen eyelid], no pain on eye movement'
  extras: [watering, crusting, stuffy nose, mild headache, tiredness]
