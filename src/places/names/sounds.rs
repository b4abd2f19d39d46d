//! The sounds that languages are made from.
//!
//! Each line is the stock of one family, in four lists: how a word may start, its vowels, what may stand between two
//! vowels, and how it may end. An underscore is no sound. The commoner sounds come first.

/// An embed fetches this only with the places: see `xtask/src/split.rs`.
const STOCKS: &str = "/*part places*/
c l m v s t _ p r f n d b tr br cl|a e i o a u ia io|l r n t v m s c nt rr ll nd st rv lv sc|_ _ _ s r n
h s b v t g k r f n l sk st br sv gr hj|a o e i u ei au y|l r n v d m ld rn nd ll ng rk st|r n m l nd k rn ld
k m t h n s y _ r w sh ch|a i o u e a ai|k m r n s t w z g sh y d ts|_ _ _ _ n
m k t h _ n p w l r|a o u i e au ai oa|n l k h r m t w p ng|_
z k s m h r _ d b n j t sh kh q|a i a u e aa|r m h l z b d n sh f s hr rz dr ml|_ n r d m b sh n
v b k d z m r s l p dr br vl zv gr st|o e a i u o|v r l sl d n z sk dr m zh st br|v _ k n sk ch _ l
l _ c g t m d b r gw br p tr|a e y i o ae ia wy|n l r d th dd ll rn nw v rw ng|n l th r _ d nn ch
t _ k p m x ch c z y n tl|a i o e u ua|c l t p m n ch z lt x y hu|_ n l c _ tl
m k n b s t l z w d ny mb|a o u e i a|l mb ng nd k w s nz b m t r z|_
_ k t b s y d ch m g|a u o e i a|r l k z g y rg nd sh lt rk m b|k n r _ z t l sh
_ th p k m d l n s h x ph chr|a e o i y eo ia|r l n k th m d st ph nd x ss|s _ n _ s r
v s k m r p j d n _ bh sh pr ch|a i a u e a|r n v l m d nd sh dr nt j th y|_ _ m r _ l
k h s t v l r _ j m n p|a i e o u aa ai uo|l r v k n m ll kk nt rv lm t s|_ _ n _ s
_ l s f n th m c v g r|e a i o ae ie|l r n th v nd m s dr ll f|l n r _ s th
g k d b th _ z m n dr kr gr|u a o i a|r z g d m ld rg nd zg rd kh mb|m k r n d l th z
s l b p m t k j r _ d c|a u e i a o|r l ng n b d w t mb nt y p|_ ng n _ r k h
/*end*/";

pub struct Stock {
    pub starts: Vec<&'static str>,
    pub vowels: Vec<&'static str>,
    pub middles: Vec<&'static str>,
    pub ends: Vec<&'static str>,
}

pub fn stocks() -> Vec<Stock> {
    let stock = |line: &'static str| {
        let mut lists = line.split('|').map(|list| list.split(' ').map(|sound| sound.trim_matches('_')).collect());
        Some(Stock { starts: lists.next()?, vowels: lists.next()?, middles: lists.next()?, ends: lists.next()? })
    };
    STOCKS.split('\n').filter_map(stock).collect()
}
